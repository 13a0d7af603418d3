package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"roulette/engine/books"
	"roulette/engine/bots"
	"roulette/engine/crash"
	"roulette/engine/table"
	"roulette/engine/wallet"
	"roulette/engine/wallet/disktest"
)

func endsWith(t *testing.T, p *disktest.Process, status int, words string) {
	t.Helper()
	if p.Status() != status || !strings.Contains(p.Said(), words) {
		t.Fatalf("%v ended with %d and %q, want %d and %q", p.Args, p.Status(), p.Said(), status, words)
	}
}

func roulette(t *testing.T, args ...string) *disktest.Process {
	t.Helper()
	return disktest.Start(t, exec.Command("roulette", args...))
}

// playsOn checks that nothing told was lost, and that the table plays again.
func playsOn(t *testing.T, dir string, told []string) {
	t.Helper()
	again := roulette(t, "simulate", "--data", dir, "--rounds", "3", "--json")
	endsWith(t, again, 0, "")
	holdsRounds(t, dir, append(told, again.Lines()...))
	if soundBooks(t, dir).Unfinished != 0 {
		t.Fatal("a round is still reserved")
	}
}

func TestAFullDiskStopsSimulate(t *testing.T) {
	disk := disktest.Small(t)
	dir := filepath.Join(disk.Dir, "table")
	free := disk.Fill()
	endsWith(t, disktest.Start(t, endlessPlay(dir)), 1, "the disk is full")
	free()

	p := disktest.Start(t, endlessPlay(dir))
	p.AwaitLine()
	free = disk.Fill()
	endsWith(t, p, 1, "the disk is full")
	again := disktest.Start(t, endlessPlay(dir))
	endsWith(t, again, 1, "the disk is full")
	free()
	playsOn(t, dir, append(p.Lines(), again.Lines()...))
}

func TestAReadOnlyDiskStopsSimulateAndCanStillBeRead(t *testing.T) {
	disk := disktest.Ext4(t)
	dir := filepath.Join(disk.Dir, "table")
	playsOn(t, dir, nil)
	disk.Remount(true)
	endsWith(t, disktest.Start(t, endlessPlay(dir)), 1, "the disk is read-only")
	endsWith(t, roulette(t, "audit", "--data", dir), 0, "")
	endsWith(t, roulette(t, "report", "--data", dir), 0, "")
	endsWith(t, roulette(t, "backup", "--data", dir, t.TempDir()), 0, "")
	disk.Remount(false)

	p := disktest.Start(t, endlessPlay(dir))
	p.AwaitLine()
	disk.CutPower() // The program lives on, as it would if the disk died.
	endsWith(t, p, 1, "")
	if !strings.Contains(p.Said(), "the journal") {
		t.Errorf("said %q", p.Said())
	}
	t.Log(p.Said())
	disk.PowerOn()
	playsOn(t, dir, p.Lines()[:1])
}

func TestPlayGoesOnOnceTheDiskIsMended(t *testing.T) {
	for words, fault := range map[string]func(*testing.T) (dir string, strike func() (mend func())){
		"the disk is full": func(t *testing.T) (string, func() func()) {
			disk := disktest.Small(t)
			return filepath.Join(disk.Dir, "table"), disk.Fill
		},
		"the disk is read-only": func(t *testing.T) (string, func() func()) {
			disk := disktest.Ext4(t)
			dir := filepath.Join(disk.Dir, "table")
			return dir, func() func() { return disk.Protect(filepath.Join(dir, wallet.JournalFile+"-wal")) }
		},
	} {
		t.Run(words, func(t *testing.T) {
			dir, strike := fault(t)
			running, err := table.OpenPractice(dir, table.Options{Unpaced: true})
			succeeds(t, err)
			defer running.Close()
			d := liveDesk{t, running, running.Connect(table.Grant{Post: books.ConsolePost})}
			played := playUpTo(t, running, 3)
			mend := strike()
			played += playUpTo(t, running, 10_000)
			if s := d.look(); s.Betting() || !strings.Contains(s.Fault, words) {
				t.Fatalf("phase %s, fault %q", s.Phase, s.Fault)
			}
			mend()
			disktest.Until(t, "bets are taken again", func() bool { return d.look().Betting() })
			played += playUpTo(t, running, 3)
			// The round that met the fault counts too, if it had been spun.
			if m := soundBooks(t, dir).Meters; played < 6 || m.Rounds != played && m.Rounds != played+1 || m.Refunds+m.Voids > 0 {
				t.Fatalf("%d rounds were played, and the meters are %+v", played, m)
			}
		})
	}
}

// playUpTo plays until the first refusal.
func playUpTo(t *testing.T, running *table.Table, rounds int64) (played int64) {
	ctx, cancel := context.WithTimeout(t.Context(), disktest.Patience)
	defer cancel()
	crew, err := bots.Seat(ctx, running, 2, 1)
	for succeeds(t, err); played < rounds; played++ {
		if _, err := crew.Play(ctx); err != nil {
			break
		}
	}
	return played
}

func TestSIGTERMEndsCleanly(t *testing.T) {
	dir := t.TempDir()
	p := disktest.Start(t, endlessPlay(dir))
	p.AwaitLine()
	succeeds(t, p.Process.Signal(syscall.SIGTERM))
	endsWith(t, p, 1, "interrupted")
	if b := booksOf(t, dir); b.Running || b.Reserved != nil || b.Meters.Rounds != int64(len(p.Lines())) {
		t.Fatalf("%d rounds were told, and the books are %+v", len(p.Lines()), b)
	}
	playsOn(t, dir, p.Lines())
}

func TestACrashLeavesAReportAndTheNextStartTellsOfIt(t *testing.T) {
	dir := t.TempDir()
	p := disktest.Start(t, endlessPlay(dir))
	p.AwaitLine()
	succeeds(t, p.Process.Signal(syscall.SIGABRT))
	endsWith(t, p, 2, "SIGABRT")

	running, err := table.OpenPractice(dir, table.Options{})
	succeeds(t, err)
	d := liveDesk{t, running, running.Connect(table.Grant{Post: books.ConsolePost})}
	warnings, log := strings.Join(d.look().Desk.Warnings, " "), ""
	for _, event := range d.do(table.Events{Page: table.Page{Limit: 10}}).Events {
		log += event.Text + "\n"
	}
	succeeds(t, running.Close())
	reports, _ := filepath.Glob(filepath.Join(dir, crash.Dir, "crash-*"))
	if len(reports) != 1 || !strings.Contains(warnings, filepath.Base(reports[0])) || !strings.Contains(log, filepath.Base(reports[0])) {
		t.Fatalf("reports %v, warnings %q, log %q", reports, warnings, log)
	}
	if text, _ := os.ReadFile(reports[0]); !strings.Contains(string(text), "engine/table.(*Table).startBackups") {
		t.Errorf("the report is %q", text)
	}
	playsOn(t, dir, p.Lines())
	disktest.MustBePrivate(t, dir)
}
