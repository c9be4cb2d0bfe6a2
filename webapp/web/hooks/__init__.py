"""What happens around every request: cookies, limits, errors, language and the log."""
