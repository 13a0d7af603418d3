package adalight

import (
	"fmt"
	"image/color"
	"slices"
	"time"

	"roulette/device"
)

const (
	wledTimeout      = 2500 * time.Millisecond
	firstBaudCommand = 0xB0
)

var (
	commandBauds = [...]int{115200, 230400, 460800, 500000, 576000, 921600, 1000000, 1500000}
	ownEffect    = color.RGBA{R: 128, G: 80, A: 255}
)

// firmware has the habits of WLED, the more demanding of the two controllers.
type firmware struct {
	lineBaud, baud int
	decoder        Decoder
	face           device.Face
	lastFrame      time.Time
	streaming      bool // the LEDs show a frame, not the controller's own effect
}

func simulate(line device.Line) device.Firmware {
	return &firmware{lineBaud: line.Baud, baud: line.Baud}
}

func (f *firmware) Boot() []byte {
	f.baud, f.decoder, f.lastFrame, f.streaming, f.face.Note = f.lineBaud, Decoder{}, time.Time{}, false, ""
	return []byte(magic + "\r\n")
}

func (f *firmware) Feed(b byte, now time.Time) []byte {
	if f.baud != f.lineBaud {
		return nil
	}
	if f.decoder.Between() && b != magic[0] && IsCommand(b) {
		return f.command(b)
	}
	leds := f.decoder.Feed(b)
	if leds == nil {
		return nil
	}
	f.streaming = now.Sub(f.lastFrame) <= wledTimeout
	f.face.LEDs, f.lastFrame = leds, now
	if f.streaming {
		f.face.Frames++
	} else {
		f.face.Rejected++
	}
	return nil
}

func (f *firmware) command(b byte) []byte {
	f.face.Note = fmt.Sprintf("ran the stray byte %02X as a command", b)
	if i := int(b) - firstBaudCommand; i >= 0 && i < len(commandBauds) && commandBauds[i] != f.baud {
		f.baud = commandBauds[i]
		f.face.Note = fmt.Sprintf("the stray byte %02X set %d baud: deaf until reset", b, f.baud)
	}
	if b == 'v' {
		return []byte("WLED simulated\r\n")
	}
	return nil
}

func (f *firmware) Face(now time.Time) device.Face {
	face := f.face
	if len(face.LEDs) > 0 && (!f.streaming || now.Sub(f.lastFrame) > wledTimeout) {
		face.LEDs = slices.Repeat([]color.RGBA{ownEffect}, len(face.LEDs))
		if face.Note == "" {
			face.Note = "no stream of frames: showing its own effect"
		}
	}
	return face
}
