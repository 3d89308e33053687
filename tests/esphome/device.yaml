# A voice device in the manner of Home Assistant Voice PE.
esphome:
  name: device
  compile_process_limit: 1
  build_path: build
  on_boot:
    lambda: board::on_button = [] { id(assistant).request_stop(); };

host:

external_components:
  - source: .
    components: [board]

mdns:
  disabled: true

api:
  reboot_timeout: 0s
  encryption:  # plain, until it is given a key

microphone:
  - platform: board
    id: mic

media_player:
  - platform: board
    id: player
    name: Media Player

switch:
  - platform: template
    name: Mute
    lambda: return id(mic).get_mute_state();
    optimistic: true
    restore_mode: DISABLED
    on_turn_on:
      script.execute: light
    on_turn_off:
      script.execute: light

globals:
  - id: phase
    type: std::string
    initial_value: '"dark"'

script:
  # As on the Voice PE, the mute light shows only while no conversation is under way.
  - id: light
    then:
      lambda: |-
        bool red = id(phase) == "dark" && id(mic).get_mute_state();
        board::tell("light " + (red ? "red" : id(phase)));
  - id: enter
    parameters: {next: string}
    then:
      - lambda: id(phase) = next;
      - script.execute: light

voice_assistant:
  id: assistant
  microphone:
    - {microphone: mic, channels: 0}
    - {microphone: mic, channels: 1}
  media_player: player
  on_client_connected:
    - delay: 2s
    - script.execute: {id: enter, next: dark}
  on_listening:
    - script.execute: {id: enter, next: listening}
  on_stt_vad_end:
    - script.execute: {id: enter, next: thinking}
  on_tts_start:
    - script.execute: {id: enter, next: replying}
  on_end:
    - wait_until:
        not:
          voice_assistant.is_running:
    - script.execute: {id: enter, next: dark}
  on_client_disconnected:
    - voice_assistant.stop:
