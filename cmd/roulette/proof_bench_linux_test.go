package main

import (
	"crypto/ed25519"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// measure runs a program to its end, with its output in a file, and returns
// how long it took and its peak memory.
func measure(b *testing.B, output, program string, args ...string) (seconds, megabytes float64) {
	b.Helper()
	file, err := os.Create(output)
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	command := exec.Command(program, args...)
	command.Stdout = file
	start := time.Now()
	succeeds(b, command.Start())
	ended := make(chan error)
	go func() { ended <- command.Wait() }()
	for {
		select {
		case err := <-ended:
			if err != nil {
				b.Fatalf("%s %q: %v", program, args, err)
			}
			return time.Since(start).Seconds(), megabytes
		case <-time.After(20 * time.Millisecond):
			megabytes = max(megabytes, peakMB(command.Process.Pid))
		}
	}
}

// peakMB is the most memory that a running process has held, or 0 once it has
// ended. The figure that comes with its exit status would count its parent's too.
func peakMB(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	kilobytes, _, _ := strings.Cut(rest, "kB")
	peak, _ := strconv.ParseFloat(strings.TrimSpace(kilobytes), 64)
	return peak / 1024
}

// pythonLoop prints its own rate, so that the interpreter's start is not held against it.
const pythonLoop = `
import hashlib, hmac, sys, time
key, client, rounds, counts = sys.argv[1].encode(), sys.argv[2], 1_000_000, [0] * 37
start = time.perf_counter()
for nonce in range(rounds):
    digest = hmac.new(key, f"{client}:{nonce}:0".encode(), hashlib.sha256).digest()
    counts[int.from_bytes(digest[:4], "big") * 37 >> 32] += 1
print(rounds / (time.perf_counter() - start), end="")
`

func BenchmarkRngtest(b *testing.B) {
	const (
		rounds = 40_000_000
		seed   = "5c1f7d3e8a2b4c6d9e0f1a2b3c4d5e6f7a8b9c0d1e2f3a4b5c6d7e8f9a0b1c2d"
	)
	printed, err := exec.Command("python3", "-c", pythonLoop, seed, "galabet").Output()
	if err != nil {
		b.Fatal(err)
	}
	python, err := strconv.ParseFloat(string(printed), 64)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		seconds, _ := measure(b, os.DevNull, "roulette", "rngtest", "--rounds", fmt.Sprint(rounds), "--server-seed", seed, "--client-seed", "galabet")
		b.ReportMetric(rounds/seconds/1e6, "Mpockets/s")
		b.ReportMetric(python/1e6, "python-Mpockets/s")
		b.ReportMetric(rounds/seconds/python, "x-python")
	}
}

// bareVerifications is how many signatures of a record's size all cores check in a second.
func bareVerifications(b *testing.B) float64 {
	const each, payloadBytes = 20_000, 730
	key, payload := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), make([]byte, payloadBytes)
	public, signature := key.Public().(ed25519.PublicKey), ed25519.Sign(key, payload)
	var cores sync.WaitGroup
	start := time.Now()
	for range runtime.GOMAXPROCS(0) {
		cores.Go(func() {
			for range each {
				if !ed25519.Verify(public, payload, signature) {
					b.Error("a good signature was refused")
				}
			}
		})
	}
	cores.Wait()
	return float64(each*runtime.GOMAXPROCS(0)) / time.Since(start).Seconds()
}

func BenchmarkExportAndVerify(b *testing.B) {
	const rounds, passes = 5000, 10
	dir := b.TempDir()
	data, records := filepath.Join(dir, "table"), filepath.Join(dir, "records.jsonl")
	measure(b, os.DevNull, "roulette", "simulate", "--data", data, "--rounds", fmt.Sprint(rounds))
	verify := []string{"verify", "--separately"}
	for range passes {
		verify = append(verify, records)
	}
	bare := bareVerifications(b)
	for b.Loop() {
		seconds, _ := measure(b, records, "roulette", "export", "--data", data)
		b.ReportMetric(rounds/seconds, "exported/s")
		seconds, megabytes := measure(b, os.DevNull, "roulette", verify...)
		b.ReportMetric(passes*rounds/seconds, "verified/s")
		b.ReportMetric(bare, "bare-ed25519/s")
		b.ReportMetric(passes*rounds/seconds/bare, "x-bare")
		b.ReportMetric(megabytes, "verify-MB")
	}
}

// BenchmarkAudit audits a tenth of ROULETTE_AUDIT_ROUNDS eight-seat rounds, and
// then all of them. Playing a million first takes minutes and over 3 GB of disk.
func BenchmarkAudit(b *testing.B) {
	rounds := 20_000
	if asked := os.Getenv("ROULETTE_AUDIT_ROUNDS"); asked != "" {
		var err error
		if rounds, err = strconv.Atoi(asked); err != nil || rounds < 10 {
			b.Fatalf("ROULETTE_AUDIT_ROUNDS is %q, not a number from 10 up", asked)
		}
	}
	for b.Loop() {
		data, played := b.TempDir(), 0
		perMillion := func(total int) (seconds, megabytes float64) {
			measure(b, os.DevNull, "roulette", "simulate", "--data", data, "--rounds", fmt.Sprint(total-played))
			played = total
			seconds, megabytes = measure(b, os.DevNull, "roulette", "audit", "--data", data)
			return seconds * 1e6 / float64(total), megabytes
		}
		tenth, _ := perMillion(rounds / 10)
		all, megabytes := perMillion(rounds)
		b.ReportMetric(float64(rounds), "rounds")
		b.ReportMetric(all, "s/million")
		b.ReportMetric(all/tenth, "x-cost-at-a-tenth")
		b.ReportMetric(megabytes, "MB")
	}
}
