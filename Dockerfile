FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && useradd --create-home --uid 10001 codebreaker
USER 10001

# Compiled into the user's cache now, the solver is ready within seconds of each start.
RUN python -c "from codebreaker.solver.compiled import warm_up; warm_up()"

ENV CODEBREAKER_HOST=0.0.0.0 CODEBREAKER_PORT=8460 CODEBREAKER_NO_BROWSER=1
EXPOSE 8460
HEALTHCHECK CMD python -c \
    "import urllib.request as r; r.urlopen('http://127.0.0.1:$CODEBREAKER_PORT/healthz')"
ENTRYPOINT ["codebreaker"]
