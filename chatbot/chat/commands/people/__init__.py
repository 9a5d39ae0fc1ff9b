"""Commands about the sender: their hours, their sign-ins and their privacy."""
