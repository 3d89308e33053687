import esphome.codegen as cg
import esphome.config_validation as cv
from esphome.components import audio, microphone

from . import board

Microphone = board.class_("Microphone", microphone.Microphone, cg.Component)


def limited(config):
    audio.set_stream_limits(16, 16, 2, 2, 16000, 16000)(config)
    return config


CONFIG_SCHEMA = cv.All(
    microphone.MICROPHONE_SCHEMA.extend({cv.GenerateID(): cv.declare_id(Microphone)}), limited
)


async def to_code(config):
    made = cg.new_Pvariable(config["id"])
    await cg.register_component(made, config)
    await microphone.register_microphone(made, config)
    cg.add_build_flag("-lsodium")
