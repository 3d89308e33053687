# The models that gm downloads from huggingface.co, each file with its SHA-256.
# `then` says what is done with the files: unzip, convert (to CTranslate2) or copy.

vosk-en:
  repository: rhasspy/vosk-models
  size: 41 MB
  then: unzip
  files:
    en/vosk-model-small-en-us-0.15.zip: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498

vosk-fr:
  repository: rhasspy/vosk-models
  size: 42 MB
  then: unzip
  files:
    fr/vosk-model-small-fr-0.22.zip: cabf6180e177eb9b3a9a9d43a437bd5e549f3a7d09525e5d69a3fed787be12ad

whisper-base:
  repository: openai/whisper-base
  size: 290 MB
  then: convert
  files:
    model.safetensors: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b
    config.json: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
    generation_config.json: 444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4
    tokenizer.json: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566

# Piper's natural voices, named as in voices/<lang>/voice.yaml. Any other voice of that
# repository can be named there: it is then fetched by its name, with no hash to check.
en_US-ljspeech-medium:
  repository: rhasspy/piper-voices
  size: 64 MB
  then: copy
  files:
    en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
    en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
