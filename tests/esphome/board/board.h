// The hardware, played by tests/esphome/device.py.
// Out, a line each: "mic on", "mic off", "play URL", "stop", "light STATE".
// In: the room's sound on the descriptor ROOM, and on standard input a letter for each event.
#pragma once

#include <poll.h>
#include <unistd.h>

#include "esphome/components/media_player/media_player.h"
#include "esphome/components/microphone/microphone.h"
#include "esphome/core/component.h"
#include "esphome/core/hal.h"

namespace esphome::board {

inline std::function<void()> on_button, on_mute;

inline void tell(const std::string &line) { dprintf(1, "%s\n", line.c_str()); }

inline void take(int descriptor, void *into, size_t size) {
  pollfd waiting{descriptor, POLLIN};
  if (poll(&waiting, 1, 0) > 0 && read(descriptor, into, size) == 0)
    exit(0);  // the test has gone
}

class Microphone : public microphone::Microphone, public Component {
 public:
  void setup() override {
    audio_stream_info_ = audio::AudioStreamInfo(16, 2, 16000);
    on_mute = [this] { set_mute_state(!get_mute_state()); };
    heard_until_ = millis();
  }
  void start() override { state_ = microphone::STATE_RUNNING, tell("mic on"); }
  void stop() override { state_ = microphone::STATE_STOPPED, tell("mic off"); }
  void loop() override {
    for (; heard_until_ + 16 <= millis(); heard_until_ += 16) {
      int16_t room[256] = {}, both[256][2];
      take(atoi(getenv("ROOM")), room, sizeof room);
      for (int i = 0; i < 256; i++)  // the second channel has no gain control, so it is quieter
        both[i][0] = room[i], both[i][1] = room[i] / 4;
      if (is_running())
        data_callbacks_.call({(uint8_t *) both, (uint8_t *) both + sizeof both});
    }
  }

 private:
  uint32_t heard_until_;
};

class Player : public media_player::MediaPlayer, public Component {
 public:
  media_player::MediaPlayerTraits get_traits() override {
    using media_player::MediaPlayerFormatPurpose;
    media_player::MediaPlayerTraits traits;
    traits.get_supported_formats() = {
        {"flac", 48000, 2, MediaPlayerFormatPurpose::PURPOSE_DEFAULT, 2},
        {"flac", 48000, 1, MediaPlayerFormatPurpose::PURPOSE_ANNOUNCEMENT, 2},
    };
    return traits;
  }
  void loop() override {
    char event = 0;
    take(0, &event, 1);
    if (event == 'b')
      on_button();
    if (event == 'm')
      on_mute();
    if (event == 'e')  // the sound has ended
      playing_ = false;
    if (event == 'p')
      music_ = !music_;
    auto now = playing_ ? media_player::MEDIA_PLAYER_STATE_ANNOUNCING
               : music_ ? media_player::MEDIA_PLAYER_STATE_PLAYING
                        : media_player::MEDIA_PLAYER_STATE_IDLE;
    if (state != now)
      state = now, publish_state();
  }

 protected:
  void control(const media_player::MediaPlayerCall &call) override {
    if (call.get_media_url())
      playing_ = true, tell("play " + *call.get_media_url());
    else if (call.get_command() == media_player::MEDIA_PLAYER_COMMAND_STOP)
      playing_ = false, tell("stop");
  }

 private:
  bool playing_ = false, music_ = false;
};

}  // namespace esphome::board
