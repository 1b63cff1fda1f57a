"""What the screens and the command say about games: sentences, questions and statistics."""
