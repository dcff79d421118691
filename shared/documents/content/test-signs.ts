import { PLATELET_ROW, RESULTS_WITH_RANGES, SEROLOGY_ROW } from './row-shapes';
import type { Signs } from './signs';

/** What laboratories and radiologists report. `refine.ts` tells which test it was. */
export const TEST_SIGNS = {
  laboratory: {
    titles: `(?:lab|laboratory|pathology|test|investigation|culture|biopsy) (?:report|result), ha?ematology,
      bio chemistry, serology, immunology, microbiology, histo patholog\\w+, cytology, clinical pathology, ha?emogram,
      complete blood (?:count|picture), cbc, (?:serial )?platelet (?:count|trend|report),
      (?:dengue )?ns ?[1il](?: antigen| ag)?, dengue (?:serology|panel|profile|duo|combo),
      (?:liver|renal|kidney|thyroid) function, lipid profile, urine (?:routine|analysis|culture|examination), widal,
      रक्त जा[ंँ]च, जा[ंँ]च रिपोर्ट, (?:surgical )?pathology,
      (?:fever|coagulation|cardiac|electrolyte) (?:panel|profile), cumulative (?:report|view),
      (?:blood|stool|sputum) (?:culture|examination|routine), peripheral smear, lft, [rk]ft, cbp, hba1c, urine r/?[me],
      (?:malaria|typhoid|typhi dot|chikungunya|scrub typhus|dengue) (?:antigen|antibody|ig[mg]|parasite),
      troponin(?: [it])?, (?:serum )?electrolyte`,
    strong: `ref(?:erence)? (?:range|interval|value), normal (?:range|value), bio(?:logical)? ref,
      (?:patho|micro ?bio)logist, biochemist, (?:sample|specimen) (?:type|id|no|collected|received), collected,
      end of report, (?:result|value)\\s+(?:unit|flag|ref\\w*|normal|range), cut off,
      (?:gross|microscopic) (?:examination|description), microscopy, colony count, lab (?:no|id), method,
      सामान्य (?:सीमा|मान), ${RESULTS_WITH_RANGES}, ${SEROLOGY_ROW}, ${PLATELET_ROW}, sensitive ... resistant,
      no growth, sections? (?:studied|show), titre, hpf, pus cell, 1:(?:80|160|320)`,
    weak: `result, sample, specimen, serum, edta, elisa, reported, laborator(?:y|ies), lab, diagnostic, pathology,
      m?g/dl, cu mm, u/l, mmol/l, lakh, (?:non )?reactive, positive, negative, detected, technician, nabl, analy[sz]er,
      platelet, plt, परिणाम, ha?emoglobin, hb, wbc, tlc, pcv, mcv, neutrophil, lymphocyte, creatinine, bilirubin,
      sodium, antigen, antibody, rapid, gross`,
  },
  radiology: {
    titles: `(?:radiology|imaging|radio diagnosis) report, radiology,
      (?:x ray|radiograph|skiagram|cxr|usg|ultra ?sound|(?:ultra)?sonography|mri|ct|hrct|cect|ncct|pet ct|mrcp)(?: [a-z]+){0,5},
      (?:2 d )?echo(?:cardiogra\\w+)?, (?:coronary )?angiogra\\w+, (?:colou?r )?doppler, mammogra\\w+, radio diagnosis,
      एक्स रे, chest (?:pa|ap|x ray)`,
    strong: `radiologist, sonologist, radio diagnosis, (?:pa|ap|lateral|oblique) (?:view|projection), costo phrenic,
      cp angle, echo ?texture, echogenic\\w*, (?:hyper|hypo|iso) ?(?:intens|dens|echoic)\\w*, t[12] (?:w|weighted),
      axial, joint space, lung field, normal in size, ejection fraction, lvef, cardiac (?:silhouette|shadow), timi,
      wall motion, radiograph, skiagram, kellgren, ap (?:and |standing )?lat(?:eral)?, restricted diffusion,
      midline shift, cortico medullary, posterior acoustic, ground glass, non compressible, lad ... (?:lcx|rca),
      (?:liver|gall bladder) ... (?:kidney|spleen|pancreas)s? ... impression, (?:with|acoustic) shadowing`,
    weak: `impression, finding, opinion, technique, no evidence of, osteophyte, opacity, bony, contrast, visuali[sz]ed,
      (?:is|are) (?:seen|noted), unremarkable, correlat\\w+, film, view, soft tissue, stenosis, study, fracture, intact,
      calculus, consolidation, effusion, free fluid, measur\\w+, dilat\\w+, parenchyma, sclerosis, lesion, normal, scan,
      calculi`,
  },
} satisfies Record<string, Signs>;
