# The models that gm downloads from huggingface.co, each at a revision, and each file with its
# SHA-256. A hub that lacks the revision is asked for its latest, which must have the same hash.
# `then` says what is done with the files: unzip, copy, or convert them for that engine.
# The largest file comes last, and its `size` is announced once the others have arrived.

vosk-en:
  repository: rhasspy/vosk-models
  revision: e7ac2109d134b5f2404ba95389b2fb51916d4cab
  size: 41 MB
  then: unzip
  files:
    en/vosk-model-small-en-us-0.15.zip: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498

vosk-fr:
  repository: rhasspy/vosk-models
  revision: e7ac2109d134b5f2404ba95389b2fb51916d4cab
  size: 42 MB
  then: unzip
  files:
    fr/vosk-model-small-fr-0.22.zip: cabf6180e177eb9b3a9a9d43a437bd5e549f3a7d09525e5d69a3fed787be12ad

# By NVIDIA, under CC BY 4.0. gm keeps only its own int8 conversion, of 0.7 GB.
parakeet-tdt-0.6b-v3:
  repository: nvidia/parakeet-tdt-0.6b-v3
  revision: 541d1f99c6b0c3cd0b11a95167540bb8edefd82b
  size: 2.5 GB
  room_gb: 3.3
  then: parakeet
  files:
    config.json: e747b85e1bdfd300c8b8ac63bac8dd5221f8fe9bc275b48d06c735fcd6971b6e
    tokenizer.json: bd321b096832a3f270bd3b2a88823957920f1a5c5ada71114a26ea729d0cbe91
    model.safetensors: 3a2026366188c8c68598edbbff92f8d11590a08e0ae2e6775544e7b07d6a5e11

# By hexgrad, under Apache-2.0. gm keeps only its own rewriting of the graph, of 0.2 GB.
kokoro-82m:
  repository: onnx-community/Kokoro-82M-v1.0-ONNX
  revision: 1939ad2a8e416c0acfeecc08a694d14ef25f2231
  size: 326 MB
  room_gb: 0.6
  then: kokoro
  files:
    tokenizer.json: 77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34
    onnx/model.onnx: 8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb

# The voices of Kokoro and Piper that voices/<lang>/voice.yaml names. Any other voice of those
# repositories can be named there: it is then fetched by its name, with no hash to check.
af_heart:
  repository: onnx-community/Kokoro-82M-v1.0-ONNX
  revision: 1939ad2a8e416c0acfeecc08a694d14ef25f2231
  then: copy
  files:
    voices/af_heart.bin: d583ccff3cdca2f7fae535cb998ac07e9fcb90f09737b9a41fa2734ec44a8f0b

# From the SIWIS corpus, under CC BY 4.0.
ff_siwis:
  repository: onnx-community/Kokoro-82M-v1.0-ONNX
  revision: 1939ad2a8e416c0acfeecc08a694d14ef25f2231
  then: copy
  files:
    voices/ff_siwis.bin: a35f5675ad08948e326ae75fd0ea16ba5d0042e4f76b5f3d1df77d0a48c54861

en_US-ljspeech-medium:
  repository: rhasspy/piper-voices
  revision: c10ece1aade47bb51c153c893d14e5bf8e5b7117
  size: 64 MB
  then: copy
  files:
    en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
    en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22

# From the SIWIS corpus, under CC BY 4.0. Its hashes, and the revisions of rhasspy's two
# repositories, are those that several public projects pin.
fr_FR-siwis-medium:
  repository: rhasspy/piper-voices
  revision: c10ece1aade47bb51c153c893d14e5bf8e5b7117
  size: 63 MB
  then: copy
  files:
    fr/fr_FR/siwis/medium/fr_FR-siwis-medium.onnx.json: 39479916c2db192b5ac9764daddd0c744d83e023ad890c6976c0633ae4df8959
    fr/fr_FR/siwis/medium/fr_FR-siwis-medium.onnx: 641d1ab097da2b81128c076810edb052b385decc8be3381814802a64a73baf99
