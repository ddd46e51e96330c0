package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Each claimant adds a byte, so a claim that two held at once would lose one.
func TestClaimsExcludeEachOther(t *testing.T) {
	const claimants, rounds = 4, 10
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	var all sync.WaitGroup
	for range claimants {
		all.Add(1)
		go func() {
			defer all.Done()
			for done := 0; done < rounds; time.Sleep(time.Millisecond) {
				f, err := Claim(path)
				if err == nil {
					data, _ := os.ReadFile(path)
					err = errors.Join(f.Replace(data), f.Replace(append(data, '.')))
					f.Release()
					done++
				}
				if err != nil && err != ErrInUse {
					t.Error(err)
					return
				}
			}
		}()
	}
	all.Wait()
	data, err := os.ReadFile(path)
	must(t, err)
	if files, _ := os.ReadDir(dir); len(data) != claimants*rounds || len(files) != 1 {
		t.Errorf("%d bytes and the files %v, want %d and one", len(data), files, claimants*rounds)
	}
}

func TestLinksAndPermissionsSurvive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need privileges, and permissions differ")
	}
	dir := t.TempDir()
	link, target := filepath.Join(dir, "link"), filepath.Join(dir, "target")
	must(t, os.Symlink("target", link))
	f, err := Claim(link)
	must(t, err)
	defer f.Release()
	if _, err := Claim(target); err != ErrInUse {
		t.Errorf("claiming the link's target: %v", err)
	}
	must(t, f.Replace([]byte("first")))
	must(t, os.Chmod(target, 0o600))
	must(t, f.Replace([]byte("next")))
	info, err := os.Stat(target)
	must(t, err)
	if _, err := os.Readlink(link); err != nil || info.Mode().Perm() != 0o600 || info.Size() != 4 {
		t.Errorf("the link: %v; its target: %v, %d bytes", err, info.Mode(), info.Size())
	}
}

// claimed returns a claim on a new file that holds "mine".
func claimed(t *testing.T) (f *File, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "file")
	f, err := Claim(path)
	must(t, err)
	t.Cleanup(f.Release)
	must(t, f.Replace([]byte("mine")))
	return f, path
}

// wantOnly checks that a directory holds one file, with the given text, beside
// the lock that a claim has on Windows.
func wantOnly(t *testing.T, path, text string) {
	t.Helper()
	data, _ := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	files = slices.DeleteFunc(files, func(f os.DirEntry) bool { return strings.HasSuffix(f.Name(), "-lock") })
	if string(data) != text || len(files) != 1 {
		t.Errorf("the file holds %q, want %q; the directory has %v", data, text, files)
	}
}

func TestAnEditIsNeverOverwritten(t *testing.T) {
	for name, edit := range map[string]func(path string) error{
		"in place": func(path string) error { return os.WriteFile(path, []byte("edit"), 0o666) },
		"by renaming": func(path string) error {
			return errors.Join(os.WriteFile(path+"~", []byte("edit"), 0o666), os.Rename(path+"~", path))
		},
	} {
		f, path := claimed(t)
		must(t, edit(path))
		if err := f.Replace([]byte("next")); err != ErrChanged {
			t.Errorf("%s: %v", name, err)
		}
		wantOnly(t, path, "edit")
	}
}

func TestADeletedFileIsWrittenAgain(t *testing.T) {
	f, path := claimed(t)
	must(t, os.Remove(path))
	must(t, f.Replace([]byte("next")))
	wantOnly(t, path, "next")
	if _, err := Claim(path); err != ErrInUse {
		t.Errorf("claiming the new file: %v", err)
	}
}

func TestADraftInTheWayIsNamed(t *testing.T) {
	f, _ := claimed(t)
	must(t, os.Mkdir(f.draftPath(), 0o777))
	if err := f.Replace(nil); err == nil || !strings.HasPrefix(err.Error(), f.draftPath()+" is in the way: ") {
		t.Error(err)
	}
}
