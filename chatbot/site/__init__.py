"""The front end in a browser: its routes, its sign-ins, and one folder for each screen."""
