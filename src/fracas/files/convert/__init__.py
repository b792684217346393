"""Writing an encounter in another format."""
