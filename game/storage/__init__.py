"""Files in and out: house rules, the cast, records, settings and caches."""
