package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/link"
)

func TestATableWithNoScreenPairsItsFirstConsole(t *testing.T) {
	const pin = "24681357"
	dir := filepath.Join(t.TempDir(), "table")
	ctx, stop := context.WithTimeout(t.Context(), 2*time.Minute)
	defer stop()
	says := func(input, words string, args ...string) {
		t.Helper()
		command := exec.CommandContext(ctx, "roulette", append(args, "--data", dir)...)
		command.Stdin = strings.NewReader(input)
		if out, err := command.CombinedOutput(); !strings.Contains(string(out), words) {
			t.Fatalf("%v: %v: %s", args, err, out)
		}
	}
	says(pin, "is set up", "setup", "--supervisor", "Supervisor A", "--currency", "EUR")
	serve := exec.CommandContext(ctx, "roulette", "serve", "--data", dir, "--listen", "127.0.0.1:0")
	succeeds(t, serve.Start())
	beside, err := link.Beside(dir)
	for ; errors.Is(err, link.ErrNotServing) && ctx.Err() == nil; beside, err = link.Beside(dir) {
		time.Sleep(20 * time.Millisecond)
	}
	succeeds(t, err)

	folder, err := link.OpenFolder(t.TempDir(), beside.Route, false)
	succeeds(t, err)
	defer folder.Close()
	config := folder.Config()
	config.Patience = time.Minute
	terminal, err := link.Dial(config)
	succeeds(t, err)
	defer terminal.Close()
	code := func() string {
		for status := range terminal.Statuses(ctx) {
			if status.Code != "" {
				return strings.ToLower(status.Code.String())
			}
		}
		t.Fatal("the terminal shows no code")
		return ""
	}

	says("1111\n", "wrong PIN", "pair", code(), "--console")
	says(pin+"\n", "there is no seat 9", "pair", code(), "--seat", "9")
	says("\ufeff"+pin+"\r\n", "Console is paired and connected", append(strings.Split("pair-"+code(), "-"), "--console")...)
	if s := <-terminal.Watch(ctx); s.Post != books.ConsolePost || s.Desk != nil {
		t.Errorf("the terminal shows %+v", s)
	}
	says(pin, "Console  Console  yes", "pair", "--list")
	says(pin, "0 terminals are called", "pair", "--revoke", "Seat 1")
	says(pin, "Console is revoked", "pair", "--revoke", "console")
	code()

	succeeds(t, serve.Process.Signal(syscall.SIGTERM))
	succeeds(t, serve.Wait())
	if _, err := os.Stat(filepath.Join(dir, "link.json")); err == nil {
		t.Error("a stopped table still says where it listens")
	}
	soundBooks(t, dir)
}
