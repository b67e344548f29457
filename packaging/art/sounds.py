"""The sounds of the table, synthesised from seeded noise and sine waves."""

import io
import math
import random
import struct
import wave

Samples = list[float]

RATE = 44_100
FADE_IN, FADE_OUT = 0.002, 0.02
C5, E5, G5, C6 = 523.25, 659.26, 783.99, 1046.5
E4, G4, A4 = 329.63, 392.0, 440.0


def sounds() -> dict[str, bytes]:
    """WAV files by name. The sounds heard most often are the quietest."""
    card = _mix((0, 1, _swish(0.13, 0.04, 2400, seed=1)), (0.075, 0.5, _tap(seed=2)))
    flip = _mix((0, 0.6, _swish(0.07, 0.035, 3400, seed=3)), (0.055, 1, _tap(seed=4)))
    clinks = ((0, 1, 2500), (0.06, 0.7, 2850), (0.105, 0.5, 2350), (0.135, 0.25, 2700))
    chips = _mix(*((start, gain, _clink(pitch)) for start, gain, pitch in clinks))
    fanfare = [(0.38, 0.6, _tune((note,), gap=0, ring=0.6)) for note in (E5, G5, C6, 2 * E5)]
    return {
        "card": _wav(card, peak=-19),
        "flip": _wav(flip, peak=-18),
        "chips": _wav(chips, peak=-17),
        "win": _wav(_tune((C5, E5, G5, C6), gap=0.08, ring=0.6), peak=-15),
        "blackjack": _wav(
            _mix((0, 1, _tune((C5, E5, G5, C6, G5), gap=0.07, ring=0.35)), *fanfare), peak=-14.5
        ),
        "bust": _wav(
            _mix((0, 1, _struck(0.3, (110, 1, 0.07), (164, 0.5, 0.05))), (0, 0.5, _tap(seed=8))), peak=-17
        ),
        "turn": _wav(_tune((G5,), gap=0, ring=0.35), peak=-21),
        "lose": _wav(_tune((G4, E4), gap=0.15, ring=0.45), peak=-19),
        "push": _wav(_tune((A4, A4), gap=0.12, ring=0.3), peak=-19),
        "shuffle": _wav(_riffle(), peak=-18),
        "drum_roll": _wav(_drum_roll(), peak=-17),
        "fanfare": _wav(_fanfare(), peak=-14.5),
    }


def _times(seconds: float) -> list[float]:
    return [step / RATE for step in range(round(seconds * RATE))]


def _noise(seconds: float, pitch: float, seed: int) -> Samples:
    """White noise through a broad state-variable band-pass filter."""
    source = random.Random(seed)
    tuning = 2 * math.sin(math.pi * pitch / RATE)
    low = band = smooth = 0.0
    samples = []
    for _ in _times(seconds):
        low += tuning * band
        band += tuning * (source.uniform(-1, 1) - low - 1.1 * band)
        smooth += 0.5 * (band - smooth)
        samples.append(smooth)
    return samples


def _swish(seconds: float, rise: float, pitch: float, seed: int) -> Samples:
    return [
        sample * min(time / rise, (seconds - time) / (seconds - rise)) ** 2
        for time, sample in zip(_times(seconds), _noise(seconds, pitch, seed), strict=True)
    ]


def _struck(seconds: float, *partials: tuple[float, float, float]) -> Samples:
    """Partials are (hertz, gain, seconds to decay by 1/e)."""
    return [
        min(1, time / FADE_IN, (seconds - time) / FADE_OUT)
        * sum(
            gain * math.exp(-time / decay) * math.sin(math.tau * hertz * time)
            for hertz, gain, decay in partials
        )
        for time in _times(seconds)
    ]


def _tap(seed: int) -> Samples:
    return _mix((0, 1, _swish(0.025, 0.002, 1500, seed)), (0, 0.3, _struck(0.06, (190, 1, 0.012))))


def _clink(pitch: float) -> Samples:
    body = _struck(0.07, (pitch, 1, 0.007), (pitch * 1.62, 0.6, 0.005), (pitch * 2.31, 0.3, 0.004))
    return _mix((0, 1, body), (0, 1.2, _swish(0.012, 0.001, 3600, round(pitch))))


def _tune(notes: tuple[float, ...], gap: float, ring: float) -> Samples:
    def bar(hertz: float) -> Samples:
        return _struck(ring, (hertz, 1, ring / 5), (hertz * 2, 0.2, ring / 9), (hertz * 4, 0.07, ring / 20))

    return _mix(*((step * gap, 1, bar(note)) for step, note in enumerate(notes)))


def _riffle() -> Samples:
    source = random.Random(5)
    flicks = [
        (
            0.55 * (step / 30) ** 0.85 + source.uniform(0, 0.005),
            source.uniform(0.6, 1) * math.sin(math.pi * (step + 2) / 34),
            _swish(0.018, 0.002, source.uniform(1800, 3200), seed=100 + step),
        )
        for step in range(30)
    ]
    return _mix(*flicks, (0.56, 0.45, _swish(0.24, 0.1, 1900, seed=6)), (0.78, 0.7, _tap(seed=7)))


def _drum_roll() -> Samples:
    """Two sticks on a snare drum, growing louder."""

    def beat(seed: int) -> Samples:
        return _mix((0, 1, _swish(0.08, 0.002, 2600, seed)), (0, 0.3, _struck(0.08, (185, 1, 0.02))))

    return _mix(*((step * 0.04, (step + 6) * (1 - step % 2 / 5), beat(200 + step)) for step in range(22)))


def _fanfare() -> Samples:
    """A cymbal, and a bugle's call that ends on a held chord."""

    def horn(hertz: float, seconds: float) -> Samples:
        return _struck(seconds, *((hertz * tone, tone**-1.3, seconds / tone**0.5) for tone in range(1, 7)))

    call = [(step * 0.11, 1, horn(note, 0.1)) for step, note in enumerate((G4, C5, E5))]
    chord = [(0.33, 0.55, horn(note, 0.66)) for note in (G4, C5, E5, G5)]
    return _mix((0, 0.8, _swish(0.7, 0.004, 5200, seed=9)), *call, *chord)


def _mix(*voices: tuple[float, float, Samples]) -> Samples:
    """Voices are (start in seconds, gain, samples)."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in voices)
    for start, gain, samples in voices:
        for position, sample in enumerate(samples, round(start * RATE)):
            mixed[position] += gain * sample
    return mixed


def _wav(samples: Samples, peak: float) -> bytes:
    """`peak` is in dBFS."""
    last = len(samples) - 1
    faded = [
        sample * min(1, step / RATE / FADE_IN, (last - step) / RATE / FADE_OUT)
        for step, sample in enumerate(samples)
    ]
    gain = 32767 * 10 ** (peak / 20) / max(map(abs, faded))
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(RATE)
        writer.writeframes(struct.pack(f"{len(faded)}h", *(round(sample * gain) for sample in faded)))
    return file.getvalue()
