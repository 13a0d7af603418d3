package technician

import (
	"crypto/sha256"
	"fmt"
	"image"
	"io"
	"os"
	"runtime"
	"time"

	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
	"roulette/vectors"
)

// selfTest is one run of the self-test. It is empty while the run is under way.
type selfTest struct {
	results []vectors.Result
	hash    string
	at      time.Time
}

func (p *Page) runSelfTest() {
	p.selfTest = &selfTest{}
	p.feed.Stage.Go(func() func() {
		hash, err := programHash()
		if err != nil {
			hash = touch.Sentence(err)
		}
		done := &selfTest{vectors.Run(), hash, time.Now()}
		return func() { p.selfTest = done }
	})
}

func programHash() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	program, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer program.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, program)
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}

func (p *Page) drawSelfTest(f *stage.Frame, r image.Rectangle) {
	if p.selfTest == nil {
		p.runSelfTest()
	}
	run := p.selfTest
	program := touch.Card(f, f.TopGap(&r, 152), "This program")
	touch.Fact(f, f.Top(&program, theme.Line), "Version", p.version, f.Ink)
	touch.Fact(f, f.Top(&program, theme.Line), "Built with", fmt.Sprintf("%s for %s/%s", runtime.Version(), runtime.GOOS, runtime.GOARCH), f.Ink)
	touch.Fact(f, f.Top(&program, theme.Line), "SHA-256", run.hash, f.Gold)

	r = touch.Card(f, r, "")
	head := f.TopGap(&r, theme.Button)
	touch.Button{Label: "Run again", Icon: touch.IconRepeat, Disabled: run.results == nil, Tap: p.runSelfTest}.Draw(f, f.RightGap(&head, 180))
	verdict := "Every check passed"
	for _, result := range run.results {
		row, outcome, colour := f.Top(&r, 34), fmt.Sprintf("%d cases ✓", result.Cases), f.Good
		if result.Err != nil {
			verdict, outcome, colour = "The self-test failed: do not use this program", "✗ "+result.Err.Error(), f.Bad
		}
		touch.Fact(f, row, touch.Capital(result.Name), outcome, colour)
		touch.Rule(f, row)
	}
	if run.results == nil {
		touch.Caption(f, head, "Checking…", "")
		return
	}
	touch.Caption(f, head, verdict, "Against frozen results, at "+run.at.Format("15:04:05"))
}
