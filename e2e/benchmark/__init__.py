"""Measures the app in headless Chromium. docs/performance.md gives the method and the figures."""
