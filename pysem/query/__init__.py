"""Questions about words. Each answer is selected from a documented view."""
