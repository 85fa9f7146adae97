"""`::: figure` and `::: plot`: reading their parts, and checking every state of them."""
