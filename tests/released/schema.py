"""An OpenAPI document as flat statements, which stay the same if its models are renamed."""


def statements(document):
    """For each operation, lines such as `200.round.guesses[] string`."""
    models = document["components"]["schemas"]
    found = {}
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            bodies = operation["responses"] | {"body": operation.get("requestBody", {})}
            lines = {
                line
                for name, body in bodies.items()
                for content in body.get("content", {}).values()
                for line in _describe(content["schema"], name, models)
            }
            found[f"{method} {path}"] = sorted(lines)
    return found


def _describe(schema, where, models):
    if "$ref" in schema:
        schema = models[schema["$ref"].rpartition("/")[2]]
    if schema.get("type") not in (None, "object", "array"):
        yield f"{where} {schema['type']}"
    for value in schema.get("enum", [schema["const"]] if "const" in schema else []):
        yield f"{where} ={value}"
    for choice in schema.get("anyOf", []) + schema.get("oneOf", []):
        yield from _describe(choice, where, models)
    for name, field in schema.get("properties", {}).items():
        yield from _describe(field, f"{where}.{name}", models)
    for item in schema.get("prefixItems", [schema["items"]] if "items" in schema else []):
        yield from _describe(item, f"{where}[]", models)
