"""The benchmark, and the loopback Discord on which it and the fault tests run a real bot."""
