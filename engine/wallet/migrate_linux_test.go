package wallet_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"roulette/engine/wallet"
	"roulette/engine/wallet/disktest"
)

// laterStep has several statements and many pages, for a cut to fall between. Run twice, it fails.
const laterStep = `CREATE TABLE later AS WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 20000) SELECT i FROM n;
	CREATE INDEX later_by_i ON later (i);`

func upgrade(dir, step string) (err error) {
	wallet.WithMigration(step, func() {
		var w *wallet.Wallet
		if w, _, err = wallet.Open(dir); err == nil {
			err = w.Close()
		}
	})
	return err
}

func TestAMigrationThatFailsChangesNothing(t *testing.T) {
	dir := t.TempDir()
	must(t, create(dir))
	if upgrade(dir, laterStep+`SELECT * FROM nowhere`) == nil {
		t.Fatal("the broken step passed")
	}
	w, _, err := wallet.Open(dir)
	must(t, err)
	must(t, errors.Join(w.Close(), upgrade(dir, laterStep)))
}

func TestSoakMigration(t *testing.T) {
	if args := disktest.AsChild(); args != nil {
		made, _ := os.ReadDir(args[0])
		for n := len(made); ; n++ {
			dir := filepath.Join(args[0], strconv.Itoa(n))
			disktest.Must(create(dir))
			fmt.Println("made", n)
			disktest.Must(upgrade(dir, laterStep))
			fmt.Println("migrated", n)
		}
	}
	disktest.Ordeal{
		Within: 40 * time.Millisecond,
		Start:  func(t *testing.T, dir string, _ []string) *exec.Cmd { return disktest.Child(t, dir) },
		Check: func(t *testing.T, root string, told []string) {
			for _, line := range told {
				var n int
				if _, err := fmt.Sscanf(line, "made %d", &n); err == nil {
					checkMigration(t, filepath.Join(root, strconv.Itoa(n)), slices.Contains(told, fmt.Sprint("migrated ", n)))
				}
			}
		},
	}.Run(t)
}

// checkMigration wants the old schema or the whole new one, and then the new one at the next start.
func checkMigration(t *testing.T, dir string, acknowledged bool) {
	db := openSQL(t, dir)
	defer db.Close()
	var parts, rows int
	must(t, db.QueryRow(`SELECT count(*) FROM sqlite_schema WHERE tbl_name = 'later'`).Scan(&parts))
	if parts == 1 || parts == 0 && acknowledged {
		t.Fatalf("%s has %d of the step's 2 parts", dir, parts)
	}
	must(t, upgrade(dir, laterStep))
	must(t, db.QueryRow(`SELECT count(*) FROM later`).Scan(&rows))
	if rows != 20000 {
		t.Fatalf("%s has %d rows of the step", dir, rows)
	}
}
