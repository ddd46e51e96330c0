//go:build unix

package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestOfTwoCopiesOnlyOneGoesOn(t *testing.T) {
	first, path := claimed(t)
	must(t, os.Remove(path))
	second, err := Claim(path)
	must(t, err)
	defer second.Release()
	must(t, second.Replace([]byte("mine"))) // the same bytes, and yet another's file
	if err := first.Replace([]byte("first")); err != ErrChanged {
		t.Errorf("the first copy: %v", err)
	}
	must(t, second.Replace([]byte("second")))
	wantOnly(t, path, "second")
}

func TestALinkThatBecomesAFileIsNoticed(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink("target", link))
	f, err := Claim(link)
	must(t, err)
	defer f.Release()
	must(t, errors.Join(f.Replace(nil), os.Remove(link), os.WriteFile(link, nil, 0o666)))
	if err := f.Replace(nil); err != ErrChanged {
		t.Error(err)
	}
}

func TestReadingNeedsNoSecondDescriptor(t *testing.T) {
	f, path := claimed(t)
	must(t, os.Remove(path))
	contents, err := f.Open()
	must(t, err)
	if data, err := io.ReadAll(contents); string(data) != "mine" {
		t.Errorf("read %q, %v", data, err)
	}
}

func TestAFailedLockLeavesNoDraft(t *testing.T) {
	defer func() { flock = syscall.Flock }()
	flock = func(int, int) error { return syscall.ENOLCK }
	dir := t.TempDir()
	_, err := Claim(filepath.Join(dir, "file"))
	if files, _ := os.ReadDir(dir); !errors.Is(err, syscall.ENOLCK) || len(files) > 0 {
		t.Errorf("%v, leaving %v", err, files)
	}
}

func TestTheDirectoryIsSyncedAfterTheRename(t *testing.T) {
	defer func() { syncFile = (*os.File).Sync }()
	f, path := claimed(t)
	for failure, want := range map[error]error{syscall.EIO: syscall.EIO, syscall.EINVAL: nil} {
		syncFile = func(dir *os.File) error {
			wantOnly(t, filepath.Join(dir.Name(), filepath.Base(path)), failure.Error())
			return failure
		}
		if err := f.Replace([]byte(failure.Error())); err != want {
			t.Errorf("a sync that fails with %v gives %v", failure, err)
		}
	}
}

func TestRootLeavesTheFileWithItsOwner(t *testing.T) {
	f, path := claimed(t)
	if os.Chown(path, 1234, 5678) != nil {
		t.Skip("only root can give a file away")
	}
	must(t, f.Replace(nil))
	info, err := os.Stat(path)
	must(t, err)
	if owner := info.Sys().(*syscall.Stat_t); owner.Uid != 1234 || owner.Gid != 5678 {
		t.Errorf("the file now belongs to %d:%d", owner.Uid, owner.Gid)
	}
}

func TestSamePath(t *testing.T) {
	dir := t.TempDir() + "/"
	must(t, errors.Join(os.Mkdir(dir+"sub", 0o777), os.Symlink("sub", dir+"via"), os.Symlink("sub/a", dir+"link")))
	for other, want := range map[string]bool{"sub/./a": true, "via/a": true, "link": true, "a": false, "sub/b": false} {
		if SamePath(dir+"sub/a", dir+other) != want {
			t.Errorf("sub/a is %s: %v", other, !want)
		}
	}
}
