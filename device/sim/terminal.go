package sim

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

const (
	redrawEvery = 40 * time.Millisecond
	// stillFor is how long a reading must last to be logged, so that a running ball is not.
	stillFor = 200 * time.Millisecond
	ctrlC    = 3
)

// Watch draws the device in a terminal until ctx ends, q is typed or a real
// port is lost. If keys is a terminal, its keys 1 to 9 switch the faults.
func (s *Sim) Watch(ctx context.Context, keys *os.File, out io.Writer) error {
	typed := make(chan byte)
	if before, err := term.MakeRaw(int(keys.Fd())); err == nil {
		defer term.Restore(int(keys.Fd()), before) //nolint:errcheck // the terminal may be gone
		go readKeys(ctx, keys, typed)
	}
	ticker := time.NewTicker(redrawEvery)
	defer ticker.Stop()
	var drawn string
	var refusal error
	for {
		select {
		case <-ctx.Done():
			return nil
		case key := <-typed:
			if key == 'q' || key == ctrlC {
				return nil
			}
			if i := int(key - '1'); i < len(Faults) {
				refusal = s.Set(Faults[i], !s.View().Faults.Has(Faults[i]))
			}
		case <-ticker.C:
		}
		view := s.View()
		if view.Err != nil {
			return view.Err
		}
		if refusal != nil {
			view.Note = refusal.Error()
		}
		lines := append(view.Draw(s.options.Protocol), view.Counts()+"  "+view.Note, view.keys(0, 5), view.keys(5, len(Faults))+"q quit")
		if picture := strings.Join(lines, "\x1b[K\r\n") + "\x1b[K\r\n"; picture != drawn {
			if drawn != "" {
				fmt.Fprintf(out, "\x1b[%dA", len(lines))
			}
			// Wrapping is off while drawing, so that a narrow terminal keeps the count of lines.
			fmt.Fprint(out, "\x1b[?7l", picture, "\x1b[?7h")
			drawn = picture
		}
	}
}

func readKeys(ctx context.Context, keys io.Reader, typed chan<- byte) {
	for key := make([]byte, 1); ; {
		if _, err := io.ReadFull(keys, key); err != nil {
			return
		}
		select {
		case typed <- key[0]:
		case <-ctx.Done():
			return
		}
	}
}

func (v View) keys(from, to int) (line string) {
	for i := from; i < to; i++ {
		label := fmt.Sprintf("%d %s", i+1, Faults[i])
		if v.Faults.Has(Faults[i]) {
			label = "\x1b[7m" + label + " ON\x1b[0m"
		}
		line += label + "  "
	}
	return line
}

// Log writes a line for each thing that the device comes to show, until ctx
// ends or a real port is lost. It is Watch for a file or a pipe.
func (s *Sim) Log(ctx context.Context, out io.Writer) error {
	var logged, latest string
	var since time.Time
	for sleep(ctx, redrawEvery) {
		view := s.View()
		if view.Err != nil {
			return view.Err
		}
		reading := view.Reading()
		if view.Note != "" {
			reading += " (" + view.Note + ")"
		}
		if reading != latest {
			latest, since = reading, time.Now()
		}
		if reading != logged && time.Since(since) >= stillFor {
			if _, err := fmt.Fprintln(out, reading); err != nil {
				return err
			}
			logged = reading
		}
	}
	return nil
}
