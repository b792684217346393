"""How a change that would cost the GM something waits for their say-so."""

from fracas.core.errors import InputError


class NeedsConsent(InputError):
    """Its words are a question. If the answer is yes, make the call again with `anyway`."""
