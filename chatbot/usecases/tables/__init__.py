"""Opening tables, taking and leaving seats, and changing settings."""
