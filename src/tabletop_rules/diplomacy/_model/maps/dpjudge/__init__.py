"""Reading a `.map` file, the format of the DPjudge and of the PyPI `diplomacy` package."""
