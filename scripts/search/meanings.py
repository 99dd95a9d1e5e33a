"""Word meanings from a pretrained sentence encoder. Only training runs it."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

_ENCODER = "Xenova/all-MiniLM-L6-v2"
_BATCH = 256

Matrix: TypeAlias = NDArray[np.float32]


def unit_rows(rows: Matrix) -> Matrix:
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


class Encoder:
    def __init__(self) -> None:
        self._session = onnxruntime.InferenceSession(hf_hub_download(_ENCODER, "onnx/model.onnx"))
        self._tokenizer = Tokenizer.from_file(hf_hub_download(_ENCODER, "tokenizer.json"))
        self._tokenizer.enable_padding()

    def common_words(self, count: int) -> list[str]:
        """Returns the first whole words of the encoder's vocabulary, which is in order of frequency."""
        ids = self._tokenizer.get_vocab()
        return [word for word in sorted(ids, key=ids.get) if word.isascii() and word.isalpha() and word[2:]][:count]

    def vectors(self, words: Sequence[str]) -> Matrix:
        return np.vstack([self._batch(words[at : at + _BATCH]) for at in range(0, len(words), _BATCH)])

    def _batch(self, words: Sequence[str]) -> Matrix:
        encoded = self._tokenizer.encode_batch(words)
        ids, mask = np.array([each.ids for each in encoded]), np.array([each.attention_mask for each in encoded])
        states = self._session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0})[0]
        return unit_rows((states * mask[..., None]).sum(axis=1)).astype(np.float32)
