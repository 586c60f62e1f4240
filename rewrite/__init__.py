"""Textual entailment by rewrite rules that you can read, test and trace."""
