package program

import (
	"fmt"
	"os/exec"
	"syscall"
	"unsafe"
)

var (
	kernel32                 = syscall.NewLazyDLL("kernel32.dll")
	createJobObject          = kernel32.NewProc("CreateJobObjectW")
	setInformationJobObject  = kernel32.NewProc("SetInformationJobObject")
	assignProcessToJobObject = kernel32.NewProc("AssignProcessToJobObject")
	terminateJobObject       = kernel32.NewProc("TerminateJobObject")

	// ResumeThread would need the thread's handle, which os/exec does not keep.
	resumeProcess = syscall.NewLazyDLL("ntdll.dll").NewProc("NtResumeProcess")
)

const (
	createSuspended          = 0x4
	processSetQuota          = 0x100
	processSuspendResume     = 0x800
	extendedLimitInformation = 9
	killOnJobClose           = 0x2000
)

// jobLimits has the layout of JOBOBJECT_EXTENDED_LIMIT_INFORMATION: 144 bytes, or 112 with 32-bit pointers.
type jobLimits struct {
	_     [2]int64
	flags uint32
	_     [60 + 8*unsafe.Sizeof(uintptr(0))]byte
}

// startGroup starts the program in a job object. Its processes end when it is
// closed, as it is however this process ends.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	job, _, err := createJobObject.Call(0, 0)
	if job == 0 {
		return nil, err
	}
	kill = func() {
		const status = 1 // so that no process seems to have ended well
		terminateJobObject.Call(job, status)
		syscall.CloseHandle(syscall.Handle(job))
	}
	if err := startIn(job, cmd); err != nil {
		kill()
		return nil, err
	}
	return kill, nil
}

// startIn starts the program suspended, so that it is in the job before it can start another.
func startIn(job uintptr, cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: createSuspended | syscall.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		return err
	}
	if err := adopt(job, cmd.Process.Pid); err != nil {
		cmd.Process.Kill()
		cmd.Wait()
		return err
	}
	return nil
}

// adopt puts a suspended process in a job, and lets it run.
func adopt(job uintptr, pid int) error {
	limits := jobLimits{flags: killOnJobClose}
	ok, _, err := setInformationJobObject.Call(job, extendedLimitInformation, uintptr(unsafe.Pointer(&limits)), unsafe.Sizeof(limits))
	if ok == 0 {
		return err
	}
	process, err := syscall.OpenProcess(processSetQuota|syscall.PROCESS_TERMINATE|processSuspendResume, false, uint32(pid))
	if err != nil {
		return err
	}
	defer syscall.CloseHandle(process)
	if ok, _, err := assignProcessToJobObject.Call(job, uintptr(process)); ok == 0 {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(process)); uint32(status) != 0 {
		return fmt.Errorf("it cannot be resumed (status %#x)", uint32(status))
	}
	return nil
}
