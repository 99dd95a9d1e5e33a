"""Steps of the Makefile. Run each as `python -m scripts.NAME` from the top of the checkout."""
