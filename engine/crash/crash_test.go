package crash_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"roulette/engine/crash"
)

func TestOnlyTheNewestReportsAreKept(t *testing.T) {
	dir := t.TempDir()
	if report, err := crash.Watch(dir); report != "" || err != nil {
		t.Fatalf("a first start got %q, %v", report, err)
	}
	var reports []string
	for n := range crash.Kept + 3 {
		latest, at := filepath.Join(dir, crash.Dir, crash.Latest), time.Unix(int64(1e9+n), 0)
		if os.WriteFile(latest, []byte("panic"), 0o600) != nil || os.Chtimes(latest, at, at) != nil {
			t.Fatal("no report can be written")
		}
		report, err := crash.Watch(dir)
		if err != nil {
			t.Fatal(err)
		}
		reports = append(reports, report)
	}
	for n, report := range reports {
		if _, err := os.Stat(filepath.Join(dir, report)); (err == nil) != (n >= 3) {
			t.Errorf("report %d, %q: %v", n, report, err)
		}
	}
}
