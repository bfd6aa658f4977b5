"""Networks, and the code that trains and exports them. Only the `singlish` package knows a language."""
