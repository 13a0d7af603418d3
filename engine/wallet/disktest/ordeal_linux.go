package disktest

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

// Each folder is struck this many times in a row, so that recoveries are
// struck too, and then left, so that checking it stays quick.
const strikesPerFolder = 10

// Ordeal strikes a program at random moments of its work.
type Ordeal struct {
	// Start returns the program, given a folder and all that has been acknowledged in it.
	Start func(t *testing.T, dir string, told []string) *exec.Cmd
	// Check fails the test unless the folder is sound and holds all that was acknowledged.
	Check func(t *testing.T, dir string, told []string)
	// Within is the longest that the program runs after its first acknowledgement.
	Within time.Duration
}

// Run strikes a few times of each kind, or 1,000 kills and 200 power cuts with ROULETTE_SOAK=1.
func (o Ordeal) Run(t *testing.T) {
	kills, cuts := 6, 4
	if os.Getenv("ROULETTE_SOAK") == "1" {
		kills, cuts = 1000, 200
	}
	t.Run("kills", func(t *testing.T) {
		o.repeat(t, t.TempDir(), kills, func(_ int, p *Process) []string {
			p.Kill()
			return p.Lines()
		})
	})
	t.Run("power cuts", func(t *testing.T) {
		disk := Ext4(t)
		o.repeat(t, disk.Dir, cuts, func(nth int, p *Process) []string {
			// A real cut stops the program and the disk at one instant. Stopping the
			// program first counts its every last word; stopping the disk first tears a write.
			if nth%2 == 0 {
				p.Kill()
			}
			told := p.Lines()
			disk.CutPower()
			p.Kill()
			disk.PowerOn()
			return told
		})
	})
}

func (o Ordeal) repeat(t *testing.T, root string, strikes int, strike func(nth int, p *Process) []string) {
	var told []string
	var startUp time.Duration
	total := 0
	for nth := range strikes {
		dir := filepath.Join(root, strconv.Itoa(nth/strikesPerFolder))
		began, p := time.Now(), Start(t, o.Start(t, dir, told))
		if nth%3 == 2 { // while it starts and recovers
			time.Sleep(rand.N(startUp))
		} else {
			p.AwaitLine()
			startUp = time.Since(began)
			time.Sleep(rand.N(o.Within))
		}
		p.mustRun()
		told = append(told, strike(nth, p)...)
		if o.Check(t, dir, told); t.Failed() {
			t.Fatalf("after strike %d", nth+1)
		}
		if (nth+1)%strikesPerFolder == 0 {
			total, told = total+len(told), nil
			if err := os.RemoveAll(dir); err != nil {
				t.Fatal(err)
			}
		}
	}
	t.Logf("%d strikes, %d acknowledgements, none lost", strikes, total+len(told))
}
