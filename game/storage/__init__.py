"""YAML in and out: house rules, the cast, records and settings."""
