"""The event loop, the ROM contract and the services that ROMs get."""
