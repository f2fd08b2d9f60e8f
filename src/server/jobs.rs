//! A request's way from its connection through the pool, for one maze and for many.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::Request;
use axum::response::{IntoResponse, Response};
use tokio::task::JoinSet;

use super::body::{self, BodyWasRead};
use super::pool::{Attempt, Lane, Pool, Turn};
use super::response::Answered;
use super::upload::Upload;
use super::{App, gzip};
use crate::api::{ApiError, Batch, Call, Limits, Reply};
use crate::budget::{Account, Budget, Unsupervised};

/// Something of the API's that reads a body.
pub(super) trait Handler<T>:
    Fn(&str, &Call) -> Result<T, ApiError> + Clone + Send + 'static
{
}
impl<T, F: Fn(&str, &Call) -> Result<T, ApiError> + Clone + Send + 'static> Handler<T> for F {}

pub(super) async fn single(app: &App, request: Request, handler: impl Handler<Reply>) -> Response {
    admit(app, request, async |body: Arc<Upload>, job: Job| {
        let expiry = || {
            let own_limit = body.time_limit().unwrap_or(Duration::MAX);
            Some(job.arrived + own_limit.min(job.max_time))
        };
        let (shared, own) = (Arc::clone(&body), job.clone());
        let work = move |turn: &Turn| Ok(own.pack(own.call(&shared, turn, &handler)?, turn));
        app.pool.run(body.first_lane(), expiry, work).await
    })
    .await
}

pub(super) async fn batch(app: &App, request: Request, handler: impl Handler<Batch>) -> Response {
    admit(app, request, async |body: Arc<Upload>, job: Job| {
        let (lane, own) = (body.first_lane(), job.clone());
        let read = move |turn: &Turn| own.call(&body, turn, &handler);
        let batch = Arc::new(app.pool.run(lane, || Some(job.deadline()), read).await?);
        work_through(&batch, &job, &app.pool).await?;
        // Joining the results is brief, and must not be thrown away half done.
        let finish = move |turn: &Turn| {
            Ok(job.pack(batch.finish(&Budget::new(job.account.clone(), &Unsupervised))?, turn))
        };
        app.pool.run(Lane::Fresh, || None, finish).await
    })
    .await
}

/// Receives the body and runs `work` on it, unless the server stops first.
async fn admit(
    app: &App,
    request: Request,
    work: impl AsyncFnOnce(Arc<Upload>, Job) -> Result<Answered, ApiError>,
) -> Response {
    let _running = app.work.token();
    let mut was_read = false;
    let answer = async {
        if app.is_stopping() {
            return Err(stopping());
        }
        let (head, body) = request.into_parts();
        let (is_gzip, wants_gzip) =
            (gzip::is_used(&head.headers)?, gzip::is_accepted(&head.headers));
        drop(head);
        let account = app.memory.account();
        let body = Arc::new(Upload::new(body::receive(body, &account, app).await?, is_gzip));
        was_read = true;
        let (limits, max_time) = (app.config.limits, app.config.max_time_limit);
        work(body, Job { account, limits, arrived: Instant::now(), max_time, wants_gzip }).await
    };
    let answer = tokio::select! {
        biased;
        answer = answer => answer,
        () = app.closing.cancelled() => Err(stopping()),
    };
    let mut response = answer.into_response();
    if was_read {
        response.extensions_mut().insert(BodyWasRead);
    }
    response
}

pub(super) fn stopping() -> ApiError {
    ApiError::overloaded("The server is stopping.")
}

/// What a thread of the pool needs to know of a request.
#[derive(Clone)]
struct Job {
    account: Account,
    limits: Limits,
    arrived: Instant,
    max_time: Duration,
    wants_gzip: bool,
}

impl Job {
    fn deadline(&self) -> Instant {
        self.arrived + self.max_time
    }

    fn budget<'a>(&self, turn: &'a Turn) -> Budget<'a> {
        Budget::new(self.account.clone(), turn)
    }

    fn call<T>(
        &self,
        body: &Upload,
        turn: &Turn,
        handler: &impl Handler<T>,
    ) -> Result<T, ApiError> {
        let (budget, limits) = (&self.budget(turn), self.limits);
        let call = Call { limits, budget, began: self.arrived, deadline: Some(self.deadline()) };
        body.with_text(turn, &call, handler)
    }

    fn pack(&self, mut reply: Reply, turn: &Turn) -> Answered {
        let compress = || gzip::compress(&reply.body, &self.budget(turn));
        let compressed = self.wants_gzip.then(compress).flatten();
        let is_gzip = compressed.is_some();
        reply.body = compressed.unwrap_or(reply.body);
        Answered { reply, is_gzip, total: self.arrived.elapsed() }
    }
}

/// One runner, the lead, has a request's usual claim to a worker, and steps aside between mazes
/// when others wait. The rest use only workers that are idle.
async fn work_through(batch: &Arc<Batch>, job: &Job, pool: &Pool) -> Result<(), ApiError> {
    let mut runners = JoinSet::new();
    let start = |runners: &mut JoinSet<_>, lane| {
        let (batch, job, pool) = (Arc::clone(batch), job.clone(), pool.clone());
        let expiry = Some(job.deadline());
        let run = move |turn: &Turn| {
            while batch.work(&job.budget(turn))? && !turn.should_step_aside() {}
            Ok(())
        };
        runners.spawn(async move { (lane, pool.attempt(lane, expiry, run).await) });
    };
    let (mut next_lead, mut spares) = (Some(Lane::Fresh), 0);
    while batch.answered() < batch.count() {
        let waiting = batch.waiting();
        if let Some(lane) = next_lead.take_if(|_| waiting > 0) {
            start(&mut runners, lane);
        }
        while spares + 1 < pool.load().workers.min(waiting) {
            start(&mut runners, Lane::Spare);
            spares += 1;
        }
        let Some(ended) = runners.join_next().await else { break };
        match ended.map_err(|_| ApiError::internal())? {
            (Lane::Spare, attempt) => {
                attempt?;
                spares -= 1;
            }
            (_, attempt) => {
                next_lead = Some(match attempt? {
                    Attempt::Bumped(lane) => lane,
                    Attempt::Done(()) | Attempt::Expired => Lane::Resumed,
                });
            }
        }
    }
    Ok(())
}
