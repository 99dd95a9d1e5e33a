"""Cards and moves as text: what people type, and the form that is printed."""
