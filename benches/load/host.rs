//! A server with 512 MiB to live in.
//!
//! If `MAZED_BENCH_IMAGE` names an image, it runs in a Docker container with that limit. Otherwise
//! it is a plain process, with the budget that it would take in such a container.

use std::process::Command;

use crate::server::Server;

pub const MEMORY_MIB: f64 = 512.0;

pub struct Host {
    pub server: Server,
    pid: String,
}

impl Host {
    pub fn start() -> Self {
        let Some(image) = std::env::var_os("MAZED_BENCH_IMAGE") else {
            let server = Server::start(&["--workers=2", "--memory-limit-mb=256"]);
            return Self { pid: server.pid().to_string(), server };
        };
        let name = format!("mazed-bench-{}", fastrand::u32(..));
        let mut run = Command::new("docker");
        run.args(["run", "--rm", "--name", &name, "--network=host", "--memory=512m"]);
        run.args(["--memory-swap=512m", "--env=MAZED_LISTEN", "--env=MAZED_LOG_FORMAT"]);
        let server = Server::spawn(run.arg(image).arg("--workers=2"));
        let inspect = ["inspect", "--format={{.State.Pid}}", &name];
        let pid = Command::new("docker").args(inspect).output().unwrap().stdout;
        Self { server, pid: String::from_utf8(pid).unwrap().trim().to_owned() }
    }

    pub fn resident_mib(&self) -> f64 {
        self.status("VmRSS:")
    }

    pub fn peak_mib(&self) -> f64 {
        self.status("VmHWM:")
    }

    fn status(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid)).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix(field)).expect("a live server");
        line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
    }
}

impl Drop for Host {
    /// Docker passes SIGTERM on, while SIGKILL would leave the container running.
    fn drop(&mut self) {
        self.server.terminate();
        self.server.wait();
    }
}
