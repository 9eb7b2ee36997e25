"""The job that every benchmark runs."""

import json

CRM_MASKS = {
    "customer": {"first_name": "FirstName", "last_name": "LastName", "email": "Email", "phone": "Phone", "ssn": "Ssn",
                 "birth_date": "DateShift", "street": "StreetAddress"},
    "purchase": {"card_number": "CreditCard"},
}
ONE_PERCENT = [{"table_name": "customer", "percent": 1}]


def job_for(source_url, target_url, masks, **settings):
    """Masks are algorithms' names by table and column. The other columns are copied."""
    return {"connector": {"source": {"jdbc_url": source_url}, "target": {"jdbc_url": target_url}},
            "unlisted_columns": "copy",
            "data_info": [{"source": {"table_name": table},
                           "masking_inventory": [{"field_name": column, "algorithm_name": name} for column, name in columns.items()]}
                          for table, columns in masks.items()],
            **settings}


def save_job(home, job):
    """Puts a job where the window lists it."""
    for folder in home, home / "jobs":
        folder.mkdir(mode=0o700, exist_ok=True)
    (home / "jobs/job.json").write_text(json.dumps(job))
    return home / "jobs/job.json"
