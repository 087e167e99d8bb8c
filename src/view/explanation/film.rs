//! An explanation as a film: a shot for each cue's start, and one for each of its steps.

use super::Explanation;
use super::paper::Rooms;
use super::scene_drawing::SceneDrawing;
use super::timeline::CueTime;
use crate::view::Film;
use crate::view::film::{Flight, Shot, Sound, TimedText};
use crate::view::frame::Frame;

struct Shots {
    explanation: Explanation,
    frame: Frame,
    rooms: Rooms,
    drawings: Vec<SceneDrawing>,
    times: Vec<CueTime>,
    /// For each shot, its cue and how many of that cue's steps are taken.
    places: Vec<(usize, usize)>,
}

impl Explanation {
    /// The film, with its chapters, its subtitles and any narration.
    pub fn film(&self) -> Film {
        let (frame, times) = (self.frame(), self.timeline());
        let rooms = self.rooms(frame.room());
        let cues = || self.cues.iter().zip(&times);
        let places = self
            .cues
            .iter()
            .enumerate()
            .flat_map(|(index, cue)| (0..=cue.steps()).map(move |step| (index, step)));
        let places: Vec<(usize, usize)> = places.collect();
        let start_of = |&(cue, steps): &(usize, usize)| match (times[cue], steps) {
            (time, 0) => time.start,
            (time, _) => time.start + time.lead + time.step * (steps - 1) as f64,
        };
        let cuts = places.iter().map(start_of).chain(times.last().map(|time| time.end)).collect();
        let subtitles = cues()
            .map(|(cue, time)| TimedText { start: time.start, end: time.end, text: cue.text.to_string() })
            .collect();

        let mut chapters: Vec<TimedText> = Vec::new();
        for (cue, time) in cues() {
            let chapter = self.scenes[cue.scene].chapter;
            match chapters.get_mut(chapter) {
                Some(begun) => begun.end = time.end,
                None => chapters.push(TimedText {
                    start: time.start,
                    end: time.end,
                    text: self.chapters[chapter].clone(),
                }),
            }
        }
        let drawings = self.drawings(rooms.scene, frame.palette);
        let sound = self.sound();
        let shots = Shots { explanation: self.clone(), frame, rooms, drawings, times, places };
        Film { frame, cuts, shot: Box::new(move |index| shots.draw(index)), subtitles, chapters, sound }
    }

    /// The whole narration, with each cue's speech at that cue's start.
    pub(crate) fn sound(&self) -> Option<Sound> {
        let (speech, times) = (self.narration.as_ref()?, self.timeline());
        let mut whole = Sound { rate: speech[0].rate, samples: Vec::new() };
        for (own, time) in speech.iter().zip(times) {
            whole.samples.extend(&own.samples);
            whole.samples.resize((time.end * f64::from(whole.rate)) as usize, 0);
        }
        Some(whole)
    }
}

impl Shots {
    fn draw(&self, index: usize) -> Shot {
        let (explanation, (number, steps)) = (&self.explanation, self.places[index]);
        let cue = &explanation.cues[number];
        let (scene, drawing) = (&explanation.scenes[cue.scene], &self.drawings[cue.scene]);
        let items_after = |steps: usize| drawing.panes.items(&cue.moments[steps]);
        let refused = cue.refused.filter(|_| steps == cue.moments.len());
        let [before, mut items] = match refused {
            Some(pegs) => drawing.with_refusal(scene, cue.end(), pegs),
            None => [steps.saturating_sub(1), steps].map(items_after),
        };
        let mut flights = Vec::new();
        for (((place, pane), items), before) in drawing.panes.0.iter().zip(&mut items).zip(&before) {
            flights.extend(Flight::take(
                items,
                before,
                (place, pane),
                &self.frame,
                self.times[number].flight(),
            ));
        }
        if refused.is_some() {
            flights = flights.into_iter().map(Flight::turning_back).collect();
        }
        let picture = drawing.panes.draw(&items) + &drawing.beside_panes(scene, cue);
        Shot {
            title: explanation.heading(cue).0.into(),
            description: explanation.describe(cue),
            backdrop: explanation.draw_frame(&self.frame, self.rooms, cue, picture),
            flights,
        }
    }
}
