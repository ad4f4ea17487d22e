"""The `codebreaker` command."""
