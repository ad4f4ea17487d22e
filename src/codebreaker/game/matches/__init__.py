"""Matches on one device, in which two players take turns to set a code and to break it."""
