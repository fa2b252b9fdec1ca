use pnakotic::games::mansions::rules::keeper::library::get_built_in_package;

use crate::report::Report;

#[test]
fn every_event_of_the_built_in_scenario_is_reached() {
    let report = Report::from_package("built-in", get_built_in_package().bytes.to_vec(), 1000);
    assert_eq!((report.errors, report.unreached), (vec![], vec![]));
    assert!(report.events > 40, "only {} events were counted", report.events);
    assert!(report.runs_ended > 950, "only {} runs ended", report.runs_ended);
}

#[test]
fn a_file_that_is_no_archive_gives_one_error_and_no_run() {
    let report = Report::from_package("notes.txt", b"notes".to_vec(), 10);
    let expected = r#"{"file":"notes.txt","events":0,"events_reached":0,"runs":0,"runs_ended":0,"errors":["not-an-archive"]}"#;
    assert_eq!(serde_json::to_string(&report).unwrap(), expected);
}
