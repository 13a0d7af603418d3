package hub

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"roulette/device"
	"roulette/engine/rules"
)

// ErrInPlay refuses a test while the table has not been handed to a technician.
var ErrInPlay = errors.New("tests can run only while the table is paused for them")

// ShowPattern puts a test pattern on one display until the tests end. A ring is
// fitted as given for that time, so that it can be aligned before it is saved.
func (h *Hub) ShowPattern(name string, pattern device.Pattern, ring device.Ring) error {
	return h.try(name, func(_ context.Context, d *display) {
		d.Fit(ring)
		d.Play(device.Show{Scene: device.Scene{Wheel: h.snapshot.Settings.Wheel, Phase: device.Testing, Pattern: pattern}})
	})
}

// TestSpin plays a round on one display, with no stakes, and ends on that pocket.
func (h *Hub) TestSpin(name string, pocket rules.Pocket) error {
	return h.try(name, func(ctx context.Context, d *display) {
		go device.Rehearse(ctx, h.snapshot.Settings.Wheel, pocket, func(show device.Show) {
			h.mu.Lock()
			defer h.mu.Unlock()
			if ctx.Err() == nil {
				d.Play(show)
			}
		})
	})
}

// EndTrial hands one display back to the table.
func (h *Hub) EndTrial(name string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if d, err := h.named(name); err == nil {
		h.resume(d)
	}
}

// try runs begin under the lock, with a context that ends when the trial does.
func (h *Hub) try(name string, begin func(context.Context, *display)) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	d, err := h.named(name)
	if err != nil {
		return err
	}
	if !h.snapshot.Testing {
		return ErrInPlay
	}
	if d.endTrial != nil {
		d.endTrial()
	}
	ctx, end := context.WithCancel(context.Background())
	d.endTrial = end
	begin(ctx, d)
	return nil
}

func (h *Hub) named(name string) (*display, error) {
	i := slices.IndexFunc(h.displays, func(d *display) bool { return d.config.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("no device called %s is running", name)
	}
	return h.displays[i], nil
}

// SaveTraffic writes a device's transfers to a new file in the data folder, and returns its path.
func (h *Hub) SaveTraffic(name string, transfers []device.Transfer) (string, error) {
	var text bytes.Buffer
	if err := device.WriteTraffic(&text, transfers); err != nil {
		return "", err
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	path := filepath.Join(h.dir, "traffic", strings.Join(append(words, time.Now().Format("20060102-150405.000")), "-")+".txt")
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, text.Bytes(), 0o600)
}
