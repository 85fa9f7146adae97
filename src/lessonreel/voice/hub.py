"""Model files from the Hugging Face hub, downloaded once, or from the author's folders."""

from pathlib import Path

from lessonreel.base.findings import Problem


def own_path(written: str, root: Path) -> Path:
    """Returns a file or folder that the author named, from the course's root or from `~`."""
    return root / (Path(written).expanduser() if written.startswith("~/") else written)


def fetch(repository: str, file: str, *, what: str, by_hand: str = "") -> Path:
    """Returns the file's path in the hub's cache, downloading it only if it is not there yet.

    `by_hand` finishes the advice "Put …", for when that fails.
    """
    from huggingface_hub import (
        get_hf_file_metadata,
        hf_hub_download,
        hf_hub_url,
        try_to_load_from_cache,
    )
    from huggingface_hub.errors import RemoteEntryNotFoundError

    if isinstance(cached := try_to_load_from_cache(repository, file), str):
        return Path(cached)
    try:
        get_hf_file_metadata(hf_hub_url(repository, file))  # offline, the download retries for long
        return Path(hf_hub_download(repository, file))
    except Exception as error:  # the hub passes on its transports' errors, which share no base
        missing = isinstance(error, RemoteEntryNotFoundError)
        cause = "there is none of that name" if missing else _first_sentence(error)
        advice = f"Put {by_hand}, or to" if by_hand else "To"
        raise Problem(
            f"{what} could not be fetched from huggingface.co/{repository}: {cause}. "
            f"{advice} build without sound, use --voice none"
        ) from error


def _first_sentence(error: Exception) -> str:
    text = str(error.__cause__ or error).strip() or type(error).__name__
    return text.splitlines()[0].split(". ")[0].rstrip(".")
