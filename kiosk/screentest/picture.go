package screentest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"runtime"

	"roulette/kiosk/theme"
)

// Sizes are the windows that every screen must suit.
var Sizes = []image.Point{{1920, 1080}, {1280, 720}, {1024, 600}, {1080, 1920}}

// Picture returns what the screen shows.
func (s *Screen) Picture() image.Image { return s.driver.picture() }

// Save writes the screen to a PNG file.
func (s *Screen) Save(path string) {
	s.t.Helper()
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.DefaultCompression}
	err := encoder.Encode(&file, s.Picture())
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err == nil {
		err = os.WriteFile(path, file.Bytes(), 0o644)
	}
	if err != nil {
		s.t.Fatal(err)
	}
}

// Illustrate writes docs/img/name.png when ROULETTE_SCREENSHOTS=1, as under `make screenshots`.
func (s *Screen) Illustrate(name string) {
	s.t.Helper()
	if os.Getenv("ROULETTE_SCREENSHOTS") == "1" {
		_, here, _, _ := runtime.Caller(0)
		s.Save(filepath.Join(filepath.Dir(here), "..", "..", "docs", "img", name+".png"))
	}
}

// Review fails the test if a control lies off the screen or is too small for
// a finger. When ROULETTE_REVIEW names a folder, it also saves the screen there
// for a person to look at.
func (s *Screen) Review(name string) {
	s.t.Helper()
	var size image.Point
	s.driver.do(func() {
		size = s.Stage.Size()
		least := int(theme.Finger*s.Stage.Unit()) - 1
		for label, r := range s.Stage.Targets {
			if !r.In(image.Rectangle{Max: size}) || min(r.Dx(), r.Dy()) < least {
				s.t.Errorf("%s at %v: %q at %v is off the screen or under %d pixels", name, size, label, r, least)
			}
		}
	})
	if folder := os.Getenv("ROULETTE_REVIEW"); folder != "" {
		s.Save(filepath.Join(folder, sizeName(size), name+".png"))
	}
}

func sizeName(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }
