package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// Progress returns a bar on standard error for work of total steps, or of an
// unknown length if total is -1. It shows only on a terminal, and Close wipes it.
func Progress(doing string, total int64) *progressbar.ProgressBar {
	return progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetDescription(doing),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}

// Follow returns a function that moves a bar whose length only the work itself finds out.
func Follow(bar *progressbar.ProgressBar) func(done, total int64) {
	return func(done, total int64) {
		if bar.GetMax64() != total {
			bar.ChangeMax64(total)
		}
		_ = bar.Set64(done) // A bar that cannot be drawn is no reason to stop the work.
	}
}
