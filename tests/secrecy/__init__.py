"""The leak guard. It finds the routes by itself, and a new feature adds a line or two of data:

- a secret text, or an object whose id goes in an address: `planting.py`;
- a query string worth sending: `queries.py`;
- a valid sample of a write, and who may send it: `samples.py`;
- a hidden change, or a hidden number, that must not show: `hidden.py`.

The `check_*` modules return what is wrong as sentences, so that they can be tested themselves.
"""
