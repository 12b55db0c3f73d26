//! The native half of the Python package. Records cross as JSON, so they are the command's own.

use std::ffi::OsString;
use std::path::PathBuf;

use intently::{Error, Options, Request};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

#[pyclass(frozen)]
struct Project(intently::Project);

#[pymethods]
impl Project {
    #[staticmethod]
    fn open(py: Python<'_>, folder: PathBuf) -> PyResult<Self> {
        released(py, || intently::Project::open(folder)).map(Self)
    }

    #[staticmethod]
    fn from_yaml(py: Python<'_>, intents: &str, rules: &str) -> PyResult<Self> {
        released(py, || intently::Project::from_yaml(intents, rules)).map(Self)
    }

    #[staticmethod]
    fn from_bytes(py: Python<'_>, bytes: &[u8]) -> PyResult<Self> {
        released(py, || intently::Project::from_bytes(bytes)).map(Self)
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    fn intent_names(&self) -> Vec<String> {
        self.0.intent_names()
    }
}

/// From Python's `DetectorOptions`.
fn options(given: &Bound<'_, PyDict>) -> PyResult<Options> {
    let stages =
        get::<Vec<String>>(given, "stages")?.map(|names| names.into_iter().map(named).collect::<PyResult<Vec<_>>>());
    let mut options = Options::new();
    options = with(options, get::<String>(given, "profile")?, Options::profile);
    options = with(options, stages.transpose()?, Options::stages);
    options = with(options, get(given, "scoring")?.map(named).transpose()?, Options::scoring);
    options = with(options, get(given, "choose")?, Options::choose);
    options = with(options, get::<String>(given, "model")?, Options::model);
    options = with(options, get(given, "precision")?.map(named).transpose()?, Options::precision);
    options = with(options, get(given, "threads")?, Options::threads);
    options = with(options, get(given, "offline")?, Options::offline);
    Ok(with(options, get::<PathBuf>(given, "cache_dir")?, Options::cache_dir))
}

/// None if the option is absent, or is `None`.
fn get<'py, T: FromPyObjectOwned<'py>>(given: &Bound<'py, PyDict>, name: &str) -> PyResult<Option<T>> {
    given.get_item(name)?.map_or(Ok(None), |value| value.extract().map_err(Into::into))
}

#[pyclass(frozen)]
struct Detector(intently::Detector);

#[pymethods]
impl Detector {
    #[new]
    fn new(py: Python<'_>, project: &Project, given: &Bound<'_, PyDict>) -> PyResult<Self> {
        let options = options(given)?;
        released(py, || intently::Detector::with_options(project.0.clone(), options)).map(Self)
    }

    fn load_model(&self, py: Python<'_>) -> PyResult<()> {
        released(py, || self.0.load_model())
    }

    /// A record for each text. `common` is the JSON of a request, whose text each of them replaces.
    fn detect(&self, py: Python<'_>, texts: Vec<Bound<'_, PyString>>, common: &str) -> PyResult<Vec<String>> {
        let common: Request = serde_json::from_str(common).map_err(|error| PyTypeError::new_err(error.to_string()))?;
        // Half a surrogate pair is replaced, as the command replaces a bad byte.
        let requests: Vec<Request> = texts.iter().map(|text| common.clone().text(text.to_string_lossy())).collect();
        released(py, || Ok(self.0.detect_batch(requests)?.iter().map(json).collect()))
    }
}

/// Runs the command line, and gives its exit code.
#[pyfunction]
fn run(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| intently::run_with(arguments, &[]))
}

/// The name of this zone, or with none of the system's, if it is in the zone database that dates are read with.
#[pyfunction]
fn known_zone(name: Option<&str>) -> Option<String> {
    let zone = name.map_or_else(jiff::tz::TimeZone::try_system, jiff::tz::TimeZone::get).ok()?;
    zone.iana_name().map(str::to_owned)
}

/// Lets other Python threads run meanwhile.
fn released<T: Send>(py: Python<'_>, work: impl FnOnce() -> intently::Result<T> + Send) -> PyResult<T> {
    py.detach(work).map_err(|error| exception(py, &error).unwrap_or_else(|failure| failure))
}

fn exception(py: Python<'_>, error: &Error) -> PyResult<PyErr> {
    let (class, problems) = match error {
        Error::Invalid(problems) => ("ProjectError", json(problems)),
        Error::Io { path, cause, .. } => {
            let problem = serde_json::json!({"file": path.to_string_lossy(), "message": cause.to_string()});
            ("ProjectError", json(&[problem]))
        }
        Error::Model { .. } => ("ModelError", "[]".to_owned()),
        _ => ("IntentlyError", "[]".to_owned()),
    };
    let errors = py.import("intently._errors")?;
    let problems = errors.call_method1("read_problems", (problems,))?;
    Ok(PyErr::from_value(errors.call_method1(class, (error.to_string(), problems))?))
}

fn json(value: &impl serde::Serialize) -> String {
    // Only a map whose keys are not text fails to serialize, and none of ours has one.
    serde_json::to_string(value).unwrap_or_default()
}

/// A value of an enum, by its name in the files.
fn named<T: serde::de::DeserializeOwned>(name: String) -> PyResult<T> {
    serde_json::from_value(name.into()).map_err(|error| PyValueError::new_err(error.to_string()))
}

fn with<B, T>(builder: B, value: Option<T>, set: impl FnOnce(B, T) -> B) -> B {
    match value {
        Some(value) => set(builder, value),
        None => builder,
    }
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Detector, Project, known_zone, run};
}
