"""The Python that runs the kernels: it takes rules, rows and letters, and keeps the budgets."""
